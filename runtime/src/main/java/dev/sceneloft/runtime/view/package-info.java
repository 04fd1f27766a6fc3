/**
 * What is seen of a tree, worked out with no graphics library: viewpoints, and the {@code DrawList}
 * with its batches, lights and effects. It knows the graphics components, and no feature.
 *
 * <p>A feature's plugin joins in through {@code DrawPlugin} (meshes, model poses and effects),
 * {@code OverlayPlugin} (2D over the picture), and {@code PreviewPlugin} (for the editor). Meshes
 * get instancing, culling, shadows and picking with no more code.
 */
@NullMarked
package dev.sceneloft.runtime.view;

import org.jspecify.annotations.NullMarked;
