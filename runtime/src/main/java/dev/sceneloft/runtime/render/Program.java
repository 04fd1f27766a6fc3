package dev.sceneloft.runtime.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.*;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Vec3;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector4d;

/** A linked pair of shaders. Its uniforms can be set while it is in use. */
public final class Program {
  private static final String PRELUDE =
      "#version 330 core\n#define MAX_LIGHTS " + SurfacePass.MAX_LIGHTS + "\n";

  private final int id = glCreateProgram();

  private final Map<String, Integer> locations = new HashMap<>();

  Program(Shaders shaders, List<String> defines) {
    String prelude =
        PRELUDE
            + defines.stream()
                .map(define -> "#define " + define + "\n")
                .collect(Collectors.joining());
    attach(GL_VERTEX_SHADER, prelude, shaders.owner(), shaders.vertex() + ".vert");
    attach(
        GL_FRAGMENT_SHADER,
        prelude + read(Program.class, "environment.glsl"),
        shaders.owner(),
        shaders.fragment() + ".frag");
    glLinkProgram(id);
    if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
      throw new BadInput(
          "the graphics driver cannot link " + shaders.fragment() + ": " + glGetProgramInfoLog(id));
    }
    use();
    for (TextureUnit unit : TextureUnit.values()) {
      unit.samplers.forEach(sampler -> glUniform1i(location(sampler), unit.ordinal()));
    }
  }

  Program use() {
    glUseProgram(id);
    return this;
  }

  int location(String uniform) {
    return locations.computeIfAbsent(uniform, _ -> glGetUniformLocation(id, uniform));
  }

  public Program set(String uniform, double value) {
    glUniform1f(location(uniform), (float) value);
    return this;
  }

  public Program set(String uniform, Vec3 value) {
    glUniform3f(location(uniform), (float) value.x(), (float) value.y(), (float) value.z());
    return this;
  }

  public Program set(String uniform, Vec3 value, double fourth) {
    glUniform4f(
        location(uniform), (float) value.x(), (float) value.y(), (float) value.z(), (float) fourth);
    return this;
  }

  /** Sets the matrix to clip space, and the place that it looks from. */
  Program lookThrough(Matrix4dc toClip) {
    Vector4d eye = toClip.invert(new Matrix4d()).transform(new Vector4d(0, 0, -1, 0)).normalize();
    return set("viewProjection", toClip).set("seenFrom", new Vec3(eye.x, eye.y, eye.z), eye.w);
  }

  public Program set(String uniform, Matrix4dc value) {
    glUniformMatrix4fv(location(uniform), false, value.get(new float[16]));
    return this;
  }

  private void attach(int type, String prelude, Class<?> owner, String resource) {
    int shader = glCreateShader(type);
    glShaderSource(shader, prelude + read(owner, resource));
    glCompileShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
      throw new BadInput(
          "the graphics driver cannot compile " + resource + ": " + glGetShaderInfoLog(shader));
    }
    glAttachShader(id, shader);
  }

  private static String read(Class<?> owner, String resource) {
    try (InputStream in =
        requireNonNull(
            owner.getResourceAsStream(resource),
            () -> "no resource " + resource + " beside " + owner.getName())) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
