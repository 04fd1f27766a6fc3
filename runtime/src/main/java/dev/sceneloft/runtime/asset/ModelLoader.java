package dev.sceneloft.runtime.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.importer.Importer;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.problem.BadInput;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.UUID;

/** Imports models, and keeps each in the project's git-ignored folder until its files change. */
final class ModelLoader implements AssetLoader.WithDependencies<Model> {
  /** Goes up when the importer makes something else of the same files. */
  private static final int VERSION = 2;

  private final Importer importer;

  ModelLoader(Project project) {

    importer = new Importer(project.root());
  }

  @Override
  public Class<Model> type() {
    return Model.class;
  }

  @Override
  public boolean accepts(String path) {
    return Model.isNamedBy(path);
  }

  @Override
  public List<String> warnings(Model model) {
    return model.warnings();
  }

  @Override
  public List<String> dependencies(Model model) {
    return model.files();
  }

  @Override
  public Model load(Project project, String spelling) {
    String path = Project.normalize(spelling);
    if (project.isExported()) {
      return Importer.decode(project.readBytes(path), path);
    }
    project.find(path);
    String name = LocalFolder.CACHE + "/" + UUID.nameUUIDFromBytes(path.getBytes(UTF_8));
    try (DataInputStream in = new DataInputStream(Files.newInputStream(project.locate(name)))) {
      String stamps = in.readUTF();
      Model kept = Importer.decode(in.readAllBytes(), path);
      if (stamps.equals(stampsOf(project, kept, path, FileStamp.of(project, path)))) {
        return kept;
      }
    } catch (IOException | RuntimeException _) {
      // There is no copy, or none that can be used.
    }
    FileStamp before = FileStamp.of(project, path);
    byte[] answer = importer.ask(path);
    Model model = Importer.decode(answer, path);
    try {
      AtomicFile.write(
          LocalFolder.prepare(project, name),
          name,
          out -> {
            new DataOutputStream(out).writeUTF(stampsOf(project, model, path, before));
            out.write(answer);
          });
    } catch (BadInput _) {
      // A read-only project imports each time.
    }
    return model;
  }

  private static String stampsOf(Project project, Model model, String path, FileStamp own) {
    return UUID.nameUUIDFromBytes(
            List.of(
                    VERSION,
                    path,
                    own,
                    model.files().stream().map(file -> FileStamp.of(project, file)).toList())
                .toString()
                .getBytes(UTF_8))
        .toString();
  }
}
