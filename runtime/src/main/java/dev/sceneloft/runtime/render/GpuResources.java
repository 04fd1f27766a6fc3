package dev.sceneloft.runtime.render;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.view.Batch;
import dev.sceneloft.runtime.view.DrawList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Triangles and images on the GPU. What a whole scene has not used is freed. */
final class GpuResources {
  static final int FIRST_INSTANCE_ATTRIBUTE = 4;

  private final Map<Geometry, Buffers> shapes = new HashMap<>();
  private final Map<Image, Integer> textures = new HashMap<>();

  /** Levels of detail. There are few, and meshes share them, so they are never freed. */
  private final IdentityHashMap<int[], Integer> details = new IdentityHashMap<>();

  private record Buffers(int array, int vertices, int indices) {}

  private record Image(Bitmap bitmap, boolean isColor) {}

  /** How many meshes and textures it holds. */
  int size() {
    return shapes.size() + textures.size();
  }

  /** Binds its own triangles, or others over its vertices, and returns the number of indices. */
  int bind(Geometry geometry, int @Nullable [] detail) {
    Buffers buffers = shapes.computeIfAbsent(geometry, GpuResources::upload);
    glBindVertexArray(buffers.array());
    glBindBuffer(
        GL_ELEMENT_ARRAY_BUFFER,
        detail == null ? buffers.indices() : details.computeIfAbsent(detail, GpuResources::upload));
    return (detail == null ? geometry.indices() : detail).length;
  }

  private static int upload(int[] indices) {
    int buffer = glGenBuffers();
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
    return buffer;
  }

  /** {@code isColor} says that its bytes are sRGB, and not plain numbers. */
  void bind(TextureUnit unit, Bitmap bitmap, boolean isColor, Material.Wrap wrap) {
    unit.bind(0);
    unit.bind(textures.computeIfAbsent(new Image(bitmap, isColor), GpuResources::upload));
    int mode =
        switch (wrap) {
          case REPEAT -> GL_REPEAT;
          case CLAMP -> GL_CLAMP_TO_EDGE;
          case MIRROR -> GL_MIRRORED_REPEAT;
        };
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, mode);
    glTexParameteri(
        GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, unit == TextureUnit.PANORAMA ? GL_CLAMP_TO_EDGE : mode);
  }

  void keepOnly(DrawList scene) {
    Set<Geometry> used = scene.drawn().stream().map(Batch::geometry).collect(Collectors.toSet());
    Set<Bitmap> shown = scene.images();
    for (Geometry geometry : List.copyOf(shapes.keySet())) {
      if (!used.contains(geometry) && !geometry.equals(VisibleBoxFaces.GEOMETRY)) {
        Buffers gone = requireNonNull(shapes.remove(geometry));
        glDeleteVertexArrays(gone.array());
        glDeleteBuffers(new int[] {gone.vertices(), gone.indices()});
      }
    }
    for (Image image : List.copyOf(textures.keySet())) {
      if (!shown.contains(image.bitmap())) {
        glDeleteTextures(requireNonNull(textures.remove(image)));
      }
    }
  }

  private static Buffers upload(Geometry geometry) {
    int array = glGenVertexArrays();
    glBindVertexArray(array);
    Buffers made = new Buffers(array, glGenBuffers(), upload(geometry.indices()));
    glBindBuffer(GL_ARRAY_BUFFER, made.vertices());
    glBufferData(GL_ARRAY_BUFFER, geometry.vertices(), GL_STATIC_DRAW);

    int[] starts = {0, Geometry.NORMAL, Geometry.UV, Geometry.COLOR, Geometry.STRIDE};
    for (int i = 0; i < FIRST_INSTANCE_ATTRIBUTE; i++) {
      glEnableVertexAttribArray(i);
      glVertexAttribPointer(
          i,
          starts[i + 1] - starts[i],
          GL_FLOAT,
          false,
          Geometry.STRIDE * Float.BYTES,
          (long) starts[i] * Float.BYTES);
    }
    Instances.enableAttributes();
    return made;
  }

  private static int upload(Image image) {
    Bitmap bitmap = image.bitmap();
    int texture = glGenTextures();
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(
        GL_TEXTURE_2D,
        0,
        bitmap.isLinear() ? GL_RGBA32F : image.isColor() ? GL_SRGB8_ALPHA8 : GL_RGBA8,
        bitmap.width(),
        bitmap.height(),
        0,
        GL_RGBA,
        bitmap.isLinear() ? GL_FLOAT : GL_UNSIGNED_BYTE,
        bitmap.pixels());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
  }
}
