<?php
// The HTML of one element, for a shortcode or a block.

defined( 'ABSPATH' ) || exit;

/** Whether the text is a colour and nothing more, since it goes into a `style` attribute. */
function freecell_game_is_colour( $text ) {
	$written = '/^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|(rgba?|hsla?|hwb|(ok)?(lab|lch)|color)\([\w .,%\/+-]+\))$/iD';
	return preg_match( $written, $text ) || in_array( strtolower( $text ), freecell_game_fact( 'colourNames' ), true );
}

/** The CSS declaration for a height in pixels or one of the colours. Null for any other name, or a bad value. */
function freecell_game_declaration( $name, $value ) {
	$text = is_bool( $value ) ? '' : trim( $value );
	if ( 'height' === $name ) {
		return preg_match( '/^([1-9]\d{1,3}) ?(px)?$/iD', $text, $height ) ? "height: $height[1]px" : null;
	}
	$is_colour = in_array( $name, freecell_game_fact( 'colours' ), true ) && freecell_game_is_colour( $text );
	return $is_colour ? "--freecell-$name: $text" : null;
}

/** Text for a page. Later filters would take a bracket for a shortcode, and a new line for a paragraph. */
function freecell_game_escape( $text ) {
	return strtr( esc_attr( $text ), array( '[' => '&#091;', ']' => '&#093;', "\n" => '&#10;' ) );
}

/** Tells those who can edit the post, and nobody else, what was left out of an element. */
function freecell_game_note( $ignored ) {
	if ( ! $ignored || ! current_user_can( get_the_ID() ? 'edit_post' : 'edit_theme_options', get_the_ID() ) ) {
		return '';
	}
	/* translators: %s is a list of a shortcode's attributes. */
	$note = sprintf( __( 'FreeCell cannot use: %s. Only editors see this note.', 'freecell-game' ), implode( ', ', $ignored ) );
	return '<small class="freecell-game-note" style="display: block">' . freecell_game_escape( $note ) . '</small>';
}

/** The time zone of the FreeCell block in the post at an address, or ''. */
function freecell_game_zone_at( $href ) {
	$id = url_to_postid( $href );
	preg_match( '#<!-- wp:freecell-game/game (\{.*?\}) /?-->#', $id ? get_post( $id )->post_content : '', $block );
	$zone = json_decode( $block[1] ?? '{}', true )['time-zone'] ?? '';
	return is_string( $zone ) ? $zone : '';
}

/**
 * A value of true is a bare attribute, and false or '' is none. Only the element's own attributes reach the page: any
 * other, such as `onclick`, would let an Author run scripts.
 */
function freecell_game_element( $tag, $given ) {
	$is_teaser = 'freecell-teaser' === $tag;
	// A block gets its zone without the editor typing one, so they would not know to repeat it in a teaser.
	if ( $is_teaser && is_string( $given['href'] ?? null ) ) {
		$given += array( 'time-zone' => freecell_game_zone_at( $given['href'] ) );
	}
	$given = array_filter( $given, fn( $value ) => is_scalar( $value ) && false !== $value && '' !== $value );
	$given += array( 'lang' => get_bloginfo( 'language' ) );
	$attributes = '';
	$style      = array();
	$ignored    = $is_teaser && empty( $given['href'] ) ? array( __( 'a teaser without href', 'freecell-game' ) ) : array();
	foreach ( $given as $name => $value ) {
		$declaration = freecell_game_declaration( $name, $value );
		if ( $declaration ) {
			$style[] = $declaration;
		} elseif ( in_array( $name, freecell_game_fact( 'attributes' )[ $tag ], true ) ) {
			$attributes .= true === $value ? " $name" : " $name=\"" . freecell_game_escape( $value ) . '"';
		} else {
			$ignored[] = true === $value ? $name : "$name=$value";
		}
	}
	if ( $style ) {
		$attributes .= ' style="' . freecell_game_escape( implode( '; ', $style ) ) . '"';
	}
	return freecell_game_late_style() . "<$tag$attributes></$tag>" . freecell_game_note( $ignored );
}
