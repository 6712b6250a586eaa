<?php
// The shortcodes, read as editors type and paste them.

defined( 'ABSPATH' ) || exit;

const FREECELL_GAME_SHORTCODES = array(
	'freecell'        => 'freecell-game',
	'freecell_solver' => 'freecell-solver',
	'freecell-solver' => 'freecell-solver',
	'freecell_teaser' => 'freecell-teaser',
	'freecell-teaser' => 'freecell-teaser',
);

/** Takes out what the editor has put in: line breaks as tags, links round addresses, entities and hard spaces. */
function freecell_game_plain_text( $html ) {
	$text = preg_replace( '#(<br\s*/?>|</p>\s*<p>)\R?#i', "\n", $html );
	$text = preg_replace( '#</?(a|b|code|em|i|p|span|strong)\b[^>]*>#i', '', $text );
	// Where values stand between real quotes, an escaped one is part of a value.
	$quotes = str_contains( $text, '"' ) ? ENT_NOQUOTES : ENT_QUOTES;
	return str_replace( "\u{A0}", ' ', html_entity_decode( $text, $quotes | ENT_HTML5, 'UTF-8' ) );
}

/** The known name for `storageKey`, `storage_key` or `Storage-Key`. Any other name stays as it is. */
function freecell_game_name( $typed, $tag ) {
	$letters = fn( $name ) => strtolower( preg_replace( '/[_\p{Pd}]/u', '', $name ) );
	$known   = array_merge( freecell_game_fact( 'attributes' )[ $tag ], freecell_game_fact( 'colours' ), array( 'height' ) );
	return array_combine( array_map( $letters, $known ), $known )[ $letters( $typed ) ] ?? $typed;
}

/** Unlike `shortcode_parse_atts`, this knows the quotation marks that word processors and phones put in. */
function freecell_game_read_attributes( $html, $tag ) {
	$quoted  = fn( $marks ) => "[$marks]([^$marks]*)[$marks]";
	$value   = implode( '|', array( '"([^"]*)"(?!\S)', $quoted( '"“”„«»″' ), $quoted( "'‘’‚′" ), '(\S*)' ) );
	$pattern = "/(\w[\w\p{Pd}]*)(?:\s*=\s*(?|$value))?/u";
	preg_match_all( $pattern, freecell_game_plain_text( $html ), $found, PREG_SET_ORDER );
	$given = array();
	foreach ( $found as $attribute ) {
		$given[ freecell_game_name( $attribute[1], $tag ) ] = $attribute[0] === $attribute[1] ? true : $attribute[2] ?? '';
	}
	return $given;
}

// A shortcode's own callback gets only what WordPress has made of the attributes. This filter gets their text.
add_filter( 'pre_do_shortcode_tag', function ( $output, $shortcode, $parsed, $match ) {
	$tag = FREECELL_GAME_SHORTCODES[ $shortcode ] ?? null;
	return $tag && false === $output ? freecell_game_element( $tag, freecell_game_read_attributes( $match[3], $tag ) ) : $output;
}, 10, 4 );

add_action( 'init', function () {
	foreach ( array_keys( FREECELL_GAME_SHORTCODES ) as $shortcode ) {
		add_shortcode( $shortcode, '__return_empty_string' );
	}
} );
