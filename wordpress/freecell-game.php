<?php
/**
 * Plugin Name: FreeCell
 * Description: A game of FreeCell, a daily deal and a solver: the FreeCell block, [freecell] and [freecell_solver].
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: freecell-game
 */

defined( 'ABSPATH' ) || exit;

/** The only attributes that reach a page. Any other, such as `onclick`, would let an Author run scripts. */
const FREECELL_GAME_ATTRIBUTES = array(
	'freecell-game'   => array(
		'board', 'cells', 'daily', 'date', 'deal-number', 'defaults', 'lang', 'level', 'links', 'puzzle',
		'schedule', 'share-url', 'storage-key', 'theme', 'time-zone', 'variant', 'without',
	),
	'freecell-solver' => array( 'board', 'cells', 'deal-number', 'lang', 'replay', 'theme', 'variant' ),
);

/** The address of one of the plugin's files, which changes with each update. */
function freecell_game_url( $file ) {
	return add_query_arg( 'ver', filemtime( __DIR__ . "/$file" ), plugins_url( $file, __FILE__ ) );
}

/** Asks for the script, and for the file of a language such as `de-AT` if there is one. */
function freecell_game_enqueue( $lang ) {
	if ( preg_match( '/^[a-z]{2,3}(?=$|[-_])/', strtolower( $lang ), $code ) && is_file( __DIR__ . "/locales/$code[0].js" ) ) {
		wp_enqueue_script( "freecell-game-$code[0]", freecell_game_url( "locales/$code[0].js" ), array(), null, true );
	}
	wp_enqueue_script( 'freecell-game', freecell_game_url( 'freecell-game.js' ), array(), null, true );
	wp_enqueue_style( 'freecell-game' );
}

/** The HTML of one element. A value of true is a bare attribute, and false or '' is none. */
function freecell_game_element( $tag, $given ) {
	$given = array_filter( $given, fn( $value ) => is_scalar( $value ) && false !== $value && '' !== $value );
	$given += array( 'lang' => get_bloginfo( 'language' ) );
	freecell_game_enqueue( $given['lang'] );

	$html = "<$tag";
	foreach ( array_intersect_key( $given, array_flip( FREECELL_GAME_ATTRIBUTES[ $tag ] ) ) as $name => $value ) {
		// Later filters would take a bracket for a shortcode, and a new line for a paragraph.
		$text  = strtr( esc_attr( $value ), array( '[' => '&#91;', ']' => '&#93;', "\n" => '&#10;' ) );
		$html .= true === $value ? " $name" : " $name=\"$text\"";
	}
	return "$html></$tag>";
}

function freecell_game_shortcode( $attributes, $content, $shortcode ) {
	$given = array();
	foreach ( (array) $attributes as $name => $value ) {
		// A bare word, as in [freecell daily], comes as a value with a number for its name.
		if ( is_int( $name ) ) {
			$given[ strtolower( $value ) ] = true;
		} else {
			// WordPress has put line breaks into a board of several lines.
			$given[ strtr( $name, '_', '-' ) ] = preg_replace( '#<br ?/?>|</?p>#', '', $value );
		}
	}
	return freecell_game_element( 'freecell' === $shortcode ? 'freecell-game' : 'freecell-solver', $given );
}

function freecell_game_block( $attributes ) {
	$element = freecell_game_element( $attributes['solver'] ? 'freecell-solver' : 'freecell-game', $attributes );
	return '<div ' . get_block_wrapper_attributes() . ">$element</div>";
}

add_action( 'init', function () {
	add_shortcode( 'freecell', 'freecell_game_shortcode' );
	add_shortcode( 'freecell_solver', 'freecell_game_shortcode' );
	wp_register_style( 'freecell-game', freecell_game_url( 'freecell-game.css' ), array(), null );

	$needs = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n' );
	wp_register_script( 'freecell-game-editor', freecell_game_url( 'editor.js' ), $needs, null );
	wp_localize_script( 'freecell-game-editor', 'freecellGame', array( 'script' => freecell_game_url( 'freecell-game.js' ) ) );
	register_block_type( __DIR__, array( 'render_callback' => 'freecell_game_block' ) );
} );

// A classic theme writes the head before the post, and the style sheet has to be there to hold the game's place.
add_action( 'wp_enqueue_scripts', function () {
	$content = is_singular() ? get_post()->post_content : '';
	if ( preg_match( '#<!-- wp:freecell-game/|(?<!\[)\[freecell(_solver)?[\s\]]|<freecell-(game|solver)#', $content ) ) {
		wp_enqueue_style( 'freecell-game' );
	}
} );

// The tags themselves, pasted into a post, are kept with those same attributes, and get the script.
add_filter( 'wp_kses_allowed_html', function ( $tags, $context ) {
	$ours = array_map( fn( $names ) => array_fill_keys( $names, true ), FREECELL_GAME_ATTRIBUTES );
	return 'post' === $context ? $tags + $ours : $tags;
}, 10, 2 );

add_filter( 'the_content', function ( $content ) {
	preg_match_all( '/<freecell-(?:game|solver)\b(?:[^>]*\slang=["\']?([\w-]+))?/', $content, $tags );
	foreach ( $tags[1] as $lang ) {
		freecell_game_enqueue( $lang ?: get_bloginfo( 'language' ) );
	}
	return $content;
} );
