/** The components that every scene is drawn with: meshes, materials, cameras and lights. */
@NullMarked
package dev.sceneloft.runtime.graphics;

import org.jspecify.annotations.NullMarked;
