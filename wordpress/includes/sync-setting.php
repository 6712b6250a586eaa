<?php
// The site's one setting, under Settings, Reading.

defined( 'ABSPATH' ) || exit;

function freecell_game_is_syncing() {
	return (bool) get_option( 'freecell_game_sync' );
}

/** Once sync has been on, readers' devices hold their games under their own keys, which must outlast the setting. */
function freecell_game_has_reader_keys() {
	return (bool) get_option( 'freecell_game_reader_keys' );
}

function freecell_game_start_sync() {
	freecell_game_create_table();
	update_option( 'freecell_game_reader_keys', 1 );
}

function freecell_game_sync_field() {
	printf(
		'<label><input type="checkbox" name="freecell_game_sync" value="1" %s> %s</label><p class="description">%s</p>',
		checked( freecell_game_is_syncing(), true, false ),
		esc_html__( 'Keep signed-in readers’ games on this site', 'freecell-game' ),
		esc_html(
			sprintf(
				/* translators: %d is a number of megabytes. */
				__( 'Their games and streaks then follow them to every device. Each reader may keep %d MB, which is some thousands of games.', 'freecell-game' ),
				FREECELL_GAME_MOST_BYTES / 1e6
			)
		)
	);
}

add_action( 'admin_init', function () {
	register_setting( 'reading', 'freecell_game_sync', array( 'type' => 'boolean', 'sanitize_callback' => 'absint' ) );
	add_settings_field( 'freecell_game_sync', __( 'FreeCell', 'freecell-game' ), 'freecell_game_sync_field', 'reading' );
} );

foreach ( array( 'add_option_freecell_game_sync', 'update_option_freecell_game_sync' ) as $freecell_game_hook ) {
	add_action( $freecell_game_hook, fn( $before, $is_on ) => $is_on && freecell_game_start_sync(), 10, 2 );
}
