<?php
// The tags themselves, pasted into a post.

defined( 'ABSPATH' ) || exit;

// They are kept, with the attributes that a shortcode could have given them.
add_filter( 'wp_kses_allowed_html', function ( $tags, $context ) {
	$ours = array_map( fn( $names ) => array_fill_keys( $names, true ), freecell_game_fact( 'attributes' ) );
	return 'post' === $context ? $tags + $ours : $tags;
}, 10, 2 );

/** Takes attributes such as `sync-url`, which only the site's own code may set, out of a start tag. */
function freecell_game_without_host_only( $start_tag ) {
	return preg_replace_callback(
		'#([^\s/>=]+)(?:\s*=\s*(?:"[^"]*"|\'[^\']*\'|[^\s>]*))?#',
		fn( $attribute ) => in_array( strtolower( $attribute[1] ), freecell_game_fact( 'hostOnly' ), true ) ? '' : $attribute[0],
		$start_tag
	);
}

// The posts of Editors and Administrators pass no filter when they are saved. This runs after synced blocks are expanded.
add_filter( 'the_content', function ( $content ) {
	$start_tag = '#<freecell-(?:"[^"]*+"|\'[^\']*+\'|[^\'">]++)*+>#i';
	return preg_replace_callback( $start_tag, fn( $tag ) => freecell_game_without_host_only( $tag[0] ), $content );
}, 12 );
