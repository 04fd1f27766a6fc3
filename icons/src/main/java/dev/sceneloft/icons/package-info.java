/**
 * Sceneloft's icons, drawn as strokes so that they are sharp at any scale and take the theme's
 * colors.
 */
@NullMarked
package dev.sceneloft.icons;

import org.jspecify.annotations.NullMarked;
