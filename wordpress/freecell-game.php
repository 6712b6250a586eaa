<?php
/**
 * Plugin Name: FreeCell
 * Description: A game of FreeCell, a daily deal and a solver: the FreeCell block, [freecell], [freecell_solver] and [freecell_teaser].
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * License URI: https://opensource.org/license/mit
 * Text Domain: freecell-game
 * Update URI: false
 */

defined( 'ABSPATH' ) || exit;

const FREECELL_GAME_FILE = __FILE__;

require __DIR__ . '/includes/build.php';
require __DIR__ . '/includes/scripts.php';
require __DIR__ . '/includes/element.php';
require __DIR__ . '/includes/shortcodes.php';
require __DIR__ . '/includes/block.php';
require __DIR__ . '/includes/tags.php';
require __DIR__ . '/includes/sync-setting.php';
require __DIR__ . '/includes/sync-table.php';
require __DIR__ . '/includes/sync-api.php';
