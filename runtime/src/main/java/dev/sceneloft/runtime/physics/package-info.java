/**
 * Rigid bodies, triggers, rays and gravity. {@code Physics} steps one World's bodies after each
 * {@code fixedUpdate}, and interpolates their nodes between steps. {@code BodySync} passes a node's
 * edits on to the {@code bullet} package.
 *
 * <pre>{@code
 * world.simulation(Physics.class).bodyOf(ball).setVelocity(new Vector3d(0, 5, 0));
 * }</pre>
 */
@NullMarked
package dev.sceneloft.runtime.physics;

import org.jspecify.annotations.NullMarked;
