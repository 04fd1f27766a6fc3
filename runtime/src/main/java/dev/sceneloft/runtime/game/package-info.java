/**
 * A whole game: a World with its scripts and its plugins. {@code DefaultPlugins} is the one list of
 * the built-in features.
 */
@NullMarked
package dev.sceneloft.runtime.game;

import org.jspecify.annotations.NullMarked;
