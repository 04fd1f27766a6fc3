package dev.sceneloft.editor.share;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.share.Person;
import dev.sceneloft.workspace.share.ShareHost;
import dev.sceneloft.workspace.share.ShareSession;
import dev.sceneloft.workspace.share.Sharing;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;

/** Who is editing along, and which of their assets are not the same. */
public final class PeoplePanel extends BorderPane {
  private final Commands commands;
  private final CommandControls controls;
  private final Sharing sharing;
  private final VBox rows = new VBox(6);
  private List<Object> shown = List.of("nothing yet");

  public PeoplePanel(Commands commands, CommandControls controls, Sharing sharing) {
    this.commands = commands;
    this.controls = controls;
    this.sharing = sharing;
    setId("people");
    rows.setPadding(new Insets(8, 10, 8, 10));
    ScrollPane scroll = new ScrollPane(rows);
    scroll.setFitToWidth(true);
    setCenter(scroll);
    Ui.follow(this::refresh, sharing.changed);
  }

  private void refresh() {
    ShareSession session = sharing.session();
    // Not their cameras, or it would be built anew at each move of one.
    List<Object> now =
        session == null
            ? List.of()
            : List.of(
                session,
                sharing.document() != null,
                session.differences(),
                session.people().stream()
                    .map(person -> List.of(person.number(), person.readOnly()))
                    .toList());
    if (now.equals(shown)) {
      return;
    }
    shown = now;
    rows.getChildren().clear();
    Document document = sharing.document();
    if (session == null) {
      setTop(
          strip(
              "Edit a scene together, each from their own copy of the project.",
              button("share.host"),
              button("share.join")));
    } else if (document == null) {
      setTop(strip("Joining…", button("share.leave")));
    } else {
      setTop(
          session instanceof ShareHost host
              ? strip(
                  "Sharing " + document.title() + " at " + host.invitation().address(),
                  button("share.copy"),
                  button("share.leave"))
              : strip(
                  "Editing " + document.title() + ", which the host saves", button("share.leave")));
      session.people().forEach(person -> rows.getChildren().add(row(session, person)));
      session
          .differences()
          .forEach(line ->
              rows.getChildren().add(Ui.row("line", Icon.WARNING.view(), Ui.grow(Ui.label(line)))));
    }
  }

  private static HBox strip(String text, Node... buttons) {
    HBox strip = Ui.row("strip", Ui.grow(Ui.label(text, "muted")));
    HBox.setMargin(strip.getChildren().getFirst(), new Insets(0, 0, 0, 6));
    strip.getChildren().addAll(buttons);
    return strip;
  }

  private Button button(String command) {
    return Ui.styled(
        Ui.button(commands.get(command).title().get(), () -> controls.run(command)), "flat");
  }

  private static Node row(ShareSession session, Person person) {
    String role =
        person.number() == session.self() ? "you" : person.number() == Person.HOST ? "host" : "";
    HBox row =
        new HBox(
            8, new Circle(5, Ui.colorOf(person)), Ui.label(person.name()), Ui.label(role, "muted"));
    row.setAlignment(Pos.CENTER_LEFT);
    if (session instanceof ShareHost host && person.number() != Person.HOST) {
      CheckBox readOnly = new CheckBox("Read-only");
      readOnly.setSelected(person.readOnly());
      readOnly.setOnAction(_ -> host.setReadOnly(person.number(), readOnly.isSelected()));
      row.getChildren().add(readOnly);
    } else if (person.readOnly()) {
      row.getChildren().add(Ui.label("read-only", "muted"));
    }
    return row;
  }
}
