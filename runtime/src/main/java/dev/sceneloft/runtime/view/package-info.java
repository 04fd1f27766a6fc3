/**
 * What is seen of a tree, worked out with no graphics library: viewpoints, draw lists and picking.
 */
@NullMarked
package dev.sceneloft.runtime.view;

import org.jspecify.annotations.NullMarked;
