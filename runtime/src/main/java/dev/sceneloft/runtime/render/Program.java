package dev.sceneloft.runtime.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.*;

import dev.sceneloft.runtime.component.PostProcess;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Vec3;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.joml.Matrix4dc;

/** A linked pair of shaders from this package's resources. */
final class Program {
  private static final String PRELUDE =
      "#version 330 core\n#define MOST_LIGHTS " + SurfacePass.MOST_LIGHTS + "\n";

  private final int id = glCreateProgram();

  Program(String vertexShader, String fragmentShader) {
    attach(GL_VERTEX_SHADER, vertexShader + ".vert");
    attach(GL_FRAGMENT_SHADER, fragmentShader + ".frag");
    glLinkProgram(id);
    if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
      throw new BadInput(
          "the graphics driver cannot link " + fragmentShader + ": " + glGetProgramInfoLog(id));
    }
  }

  Program use() {
    glUseProgram(id);
    return this;
  }

  int location(String uniform) {
    return glGetUniformLocation(id, uniform);
  }

  Program set(String uniform, double value) {
    glUniform1f(location(uniform), (float) value);
    return this;
  }

  Program set(String uniform, Vec3 value) {
    glUniform3f(location(uniform), (float) value.x(), (float) value.y(), (float) value.z());
    return this;
  }

  Program set(String uniform, Vec3 value, double fourth) {
    glUniform4f(
        location(uniform), (float) value.x(), (float) value.y(), (float) value.z(), (float) fourth);
    return this;
  }

  Program set(String uniform, Matrix4dc value) {
    glUniformMatrix4fv(location(uniform), false, value.get(new float[16]));
    return this;
  }

  private void attach(int type, String resource) {
    int shader = glCreateShader(type);
    glShaderSource(
        shader, PRELUDE + (type == GL_FRAGMENT_SHADER ? read("finish.glsl") : "") + read(resource));
    glCompileShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
      throw new BadInput(
          "the graphics driver cannot compile " + resource + ": " + glGetShaderInfoLog(shader));
    }
    glAttachShader(id, shader);
  }

  /** Sets what the shaders' {@code finish} function needs. */
  Program finishing(Shot shot) {
    PostProcess finish = shot.scene().finish();
    return set(
            "exposureSaturationVignette",
            new Vec3(finish.exposure(), finish.saturation(), finish.vignette()))
        .set("pictureSize", new Vec3(shot.width(), shot.height(), 0));
  }

  private static String read(String resource) {
    try (InputStream in = requireNonNull(Program.class.getResourceAsStream(resource))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
