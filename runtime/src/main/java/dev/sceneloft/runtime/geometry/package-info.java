/**
 * Map meshes and terrain: the components, their immutable data ({@code Blockout} and {@code
 * Heightfield}) with its codecs and files, and how they are drawn and made solid. {@code
 * GeometryPlugin} registers all of it. The tools that edit them are in the workspace.
 */
@NullMarked
package dev.sceneloft.runtime.geometry;

import org.jspecify.annotations.NullMarked;
