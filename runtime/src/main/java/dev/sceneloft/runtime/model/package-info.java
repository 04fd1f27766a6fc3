/** Imported models as plain data: triangles, nodes, skins and clips. It reads no file. */
@NullMarked
package dev.sceneloft.runtime.model;

import org.jspecify.annotations.NullMarked;
