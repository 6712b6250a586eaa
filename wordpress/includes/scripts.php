<?php
// Gets the game's script and style sheet to the pages that need them.

defined( 'ABSPATH' ) || exit;

/** Tells WP Rocket, LiteSpeed Cache, Autoptimize and Cloudflare not to delay a script until the reader's first touch. */
const FREECELL_GAME_LEAVE_ALONE = array(
	'nowprocket'       => true,
	'data-no-optimize' => '1',
	'data-no-defer'    => '1',
	'data-noptimize'   => '1',
	'data-cfasync'     => 'false',
);

/** The style sheet holds an element's place. This gives a link to it if the page's head has gone out without one. */
function freecell_game_late_style() {
	if ( ! did_action( 'wp_head' ) ) {
		wp_enqueue_style( 'freecell-game' );
	} elseif ( ! wp_style_is( 'freecell-game', 'done' ) ) {
		return '<link rel="stylesheet" href="' . esc_url( freecell_game_url( 'freecell-game.css' ) ) . '">';
	}
	return '';
}

add_action( 'init', fn() => wp_register_style( 'freecell-game', freecell_game_url( 'freecell-game.css' ), array(), null ) );

// A classic theme writes the head before it renders the post.
add_action( 'wp_enqueue_scripts', function () {
	$content = is_singular() ? get_post()->post_content : '';
	if ( preg_match( '#<!-- wp:freecell-game/|(?<!\[)\[freecell([_-](solver|teaser))?[\s\]]|<freecell-#', $content ) ) {
		wp_enqueue_style( 'freecell-game' );
	}
} );

// Only the browser sees a tag that a template or a widget has written, so every page has the loader, which is inline
// and fetches nothing where there is no such tag. It comes before the footer's scripts, so as not to wait for them.
add_action( 'wp_footer', function () {
	$site = array(
		'folder'     => plugins_url( '/', FREECELL_GAME_FILE ),
		'version'    => filemtime( FREECELL_GAME_FILE ),
		'lang'       => get_bloginfo( 'language' ),
		'languages'  => freecell_game_fact( 'languages' ),
		'accountUrl' => freecell_game_has_reader_keys() ? admin_url( 'admin-ajax.php?action=freecell_game_account', 'relative' ) : null,
	);
	$loader = file_get_contents( FREECELL_GAME_FOLDER . '/loader.min.js' );
	wp_print_inline_script_tag(
		"(freecellSite => { $loader })(" . wp_json_encode( $site, JSON_HEX_TAG ) . ');',
		array( 'id' => 'freecell-game-loader' ) + FREECELL_GAME_LEAVE_ALONE
	);
}, 19 );
