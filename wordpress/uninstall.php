<?php
// Deleting the plugin deletes the server's copies of readers' games.

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/includes/sync-table.php';

function freecell_game_uninstall() {
	delete_option( 'freecell_game_sync' );
	delete_option( 'freecell_game_reader_keys' );
	freecell_game_drop_table();
}

if ( is_multisite() ) {
	foreach ( get_sites( array( 'fields' => 'ids', 'number' => 0 ) ) as $site ) {
		switch_to_blog( $site );
		freecell_game_uninstall();
		restore_current_blog();
	}
} else {
	freecell_game_uninstall();
}
