<?php
// What the build has put into the plugin: its files, and the facts in build.json.

defined( 'ABSPATH' ) || exit;

const FREECELL_GAME_FOLDER = __DIR__ . '/..';

/** One of `attributes` (by tag), `hostOnly`, `colours`, `colourNames` and `languages`. */
function freecell_game_fact( $name ) {
	static $facts;
	$facts ??= wp_json_file_decode( FREECELL_GAME_FOLDER . '/build.json', array( 'associative' => true ) );
	return $facts[ $name ];
}

/** The address of one of the plugin's files, which changes with each update. */
function freecell_game_url( $file ) {
	return add_query_arg( 'ver', filemtime( FREECELL_GAME_FILE ), plugins_url( $file, FREECELL_GAME_FILE ) );
}
