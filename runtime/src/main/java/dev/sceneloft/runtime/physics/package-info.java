/**
 * Rigid bodies on Bullet. The only package that sees Bullet, and its native library is loaded with
 * the first body.
 */
@NullMarked
package dev.sceneloft.runtime.physics;

import org.jspecify.annotations.NullMarked;
