/** Putting new nodes on the surface that a drop or the Add menu aims at. */
@NullMarked
package dev.sceneloft.workspace.placing;

import org.jspecify.annotations.NullMarked;
