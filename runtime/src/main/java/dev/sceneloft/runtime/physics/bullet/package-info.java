/**
 * The only code that sees the Bullet library: a world, its bodies and their shapes, in JOML's
 * types. It knows nothing of nodes.
 */
@NullMarked
package dev.sceneloft.runtime.physics.bullet;

import org.jspecify.annotations.NullMarked;
