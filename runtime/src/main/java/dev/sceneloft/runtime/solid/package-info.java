/**
 * How a feature makes its nodes solid without knowing physics, or physics knowing it: it implements
 * {@code SolidPlugin}, and describes each shape as triangles or as a grid of heights.
 */
@NullMarked
package dev.sceneloft.runtime.solid;

import org.jspecify.annotations.NullMarked;
