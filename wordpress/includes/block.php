<?php
// The FreeCell block. block.json has its attributes, and editor.js its controls.

defined( 'ABSPATH' ) || exit;

function freecell_game_block( $attributes ) {
	$tag = $attributes['solver'] ? 'freecell-solver' : 'freecell-game';
	// The rest are the editor's own, such as `align`, or were set while the block showed the other element.
	$own = array_intersect_key( $attributes, array_flip( array_merge( freecell_game_fact( 'attributes' )[ $tag ], array( 'height' ) ) ) );
	return '<div ' . get_block_wrapper_attributes() . '>' . freecell_game_element( $tag, $own ) . '</div>';
}

/** The site's time zone. Not every browser takes an offset such as +05:30, so that becomes a zone which has it all year. */
function freecell_game_time_zone() {
	$zone = wp_timezone();
	if ( ! preg_match( '/^[+-]/', $zone->getName() ) ) {
		return $zone->getName();
	}
	$offset = $zone->getOffset( new DateTime() );
	if ( 0 === $offset % HOUR_IN_SECONDS ) {
		return $offset ? sprintf( 'Etc/GMT%+d', -$offset / HOUR_IN_SECONDS ) : 'UTC';
	}
	foreach ( timezone_identifiers_list() as $name ) {
		$offset_in = fn( $month ) => ( new DateTimeZone( $name ) )->getOffset( new DateTime( "15 $month" ) );
		if ( $offset_in( 'January' ) === $offset && $offset_in( 'July' ) === $offset ) {
			return $name;
		}
	}
	return $zone->getName();
}

add_action( 'init', function () {
	$needs = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n' );
	wp_register_script( 'freecell-game-editor', freecell_game_url( 'editor.min.js' ), $needs, null );
	register_block_type( dirname( FREECELL_GAME_FILE ), array( 'render_callback' => 'freecell_game_block' ) );
} );

add_action( 'enqueue_block_editor_assets', function () {
	$site = array( 'script' => freecell_game_url( 'freecell-game.min.js' ), 'timeZone' => freecell_game_time_zone() );
	wp_localize_script( 'freecell-game-editor', 'freecellGame', $site );
} );
