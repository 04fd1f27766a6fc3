package dev.sceneloft.runtime.render;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How far away each part of a picture is, coarsely: enough to tell what lies behind a wall. */
public final class DepthMap {
  /** That of a picture whose depth was not read. It hides nothing. */
  public static final DepthMap NONE = new DepthMap(new Matrix4d(), 0, 0, new float[0]);

  private final Matrix4dc toClip;
  private final int width;
  private final int height;
  private final float[] depths;

  DepthMap(Matrix4dc toClip, int width, int height, float[] depths) {
    this.toClip = toClip;
    this.width = width;
    this.height = height;
    this.depths = depths;
  }

  /** Whether shapes are in front of a world point, in all four samples around it. */
  public boolean hides(Vector3dc point) {
    Vector3d seen = toClip.transformProject(point, new Vector3d());
    if (depths.length == 0 || !seen.isFinite()) {
      return false;
    }
    for (int i = 0; i < 4; i++) {
      int x = Math.clamp(Math.round((seen.x + 1) / 2 * width) - (i & 1), 0, width - 1);
      int y = Math.clamp(Math.round((seen.y + 1) / 2 * height) - (i >> 1), 0, height - 1);
      float depth = depths[y * width + x];
      if (depth >= 1 || depth >= (seen.z + 1) / 2) {
        return false;
      }
    }
    return true;
  }
}
