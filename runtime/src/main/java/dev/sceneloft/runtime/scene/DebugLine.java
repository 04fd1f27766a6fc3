package dev.sceneloft.runtime.scene;

import dev.sceneloft.runtime.value.Vec3;

/** A line of debug drawing, in world space. */
public record DebugLine(Vec3 from, Vec3 to, Vec3 color) {}
