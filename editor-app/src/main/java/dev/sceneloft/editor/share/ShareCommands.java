package dev.sceneloft.editor.share;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.settings.Preferences;
import dev.sceneloft.workspace.share.Invitation;
import dev.sceneloft.workspace.share.ShareGuest;
import dev.sceneloft.workspace.share.ShareHost;
import dev.sceneloft.workspace.share.Sharing;
import dev.sceneloft.workspace.task.Background;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The Share menu. */
public final class ShareCommands {

  private final Context context;
  private final ActiveScene active;
  private final Sharing sharing;
  private final Background background;
  private final Notices notices;

  public ShareCommands(
      Context context,
      ActiveScene active,
      Sharing sharing,
      Background background,
      Notices notices) {
    this.context = context;
    this.active = active;
    this.sharing = sharing;
    this.background = background;
    this.notices = notices;
  }

  public void register() {
    Commands commands = context.commands();
    BooleanSupplier free = () -> sharing.session() == null && active.isEditable();
    commands.add(Command.of("share.host", "Share This Scene…", "", this::host).when(free));
    commands.add(Command.of("share.join", "Join…", "", this::join).when(free));
    commands.add(
        Command.of("share.copy", "Copy Invitation", "", this::copy)
            .when(() -> sharing.session() instanceof ShareHost));
    commands.add(
        Command.of("share.leave", "Stop Sharing or Leave", "", sharing::leave)
            .when(() -> sharing.session() != null)
            .titled(() -> sharing.session() instanceof ShareGuest ? "Leave" : "Stop Sharing"));
    sharing.changed.listen(context.controls()::refresh);
  }

  private void host() {
    TextField name = nameField();
    TextField address = new TextField(Address.LOOPBACK + ":0");
    address.setId("share-address");
    MenuButton known = new MenuButton("Addresses");
    known.setMinWidth(Region.USE_PREF_SIZE);
    known
        .getItems()
        .add(Ui.menuItem("This computer only", () -> address.setText(Address.LOOPBACK + ":0")));
    networkAddresses()
        .forEach(own ->
            known
                .getItems()
                .add(Ui.menuItem("The network, as " + own, () -> address.setText(own + ":0"))));
    context
        .dialogs()
        .edit(
            "Share " + Ids.last(active.document().title()),
            new VBox(
                8,
                Ui.label("Your name"),
                name,
                Ui.paragraph(
                    "The address to listen at. "
                        + Address.LOOPBACK
                        + " is this computer only, and port 0 is any that is free."),
                new HBox(8, Ui.grow(address), known),
                Ui.paragraph(
                    "Anyone with the invitation can edit this scene. While it is shared, Undo takes back only what you do from now on.",
                    "muted")),
            new Dialogs.Answer(
                "Share",
                () -> {
                  sharing.host(Address.parse(address.getText()), remember(name));
                  copy();
                  context.commands().run("panel.People");
                }));
  }

  private void join() {
    TextField name = nameField();
    Invitation last = sharing.lastInvitation();
    String pasted = context.clipboard().read();
    TextField invitation =
        new TextField(
            pasted.startsWith("sceneloft://") ? pasted.strip() : last == null ? "" : last.text());
    context
        .dialogs()
        .edit(
            "Join",
            new VBox(
                8,
                Ui.label("Your name"),
                name,
                Ui.label("The host's invitation"),
                invitation,
                Ui.paragraph(
                    "Your own changes to the host's scene, saved or not, are merged into it. You are asked about any that are unclear.",
                    "muted")),
            new Dialogs.Answer(
                "Join",
                () -> {
                  sharing.join(
                      Invitation.parse(invitation.getText()),
                      remember(name),
                      (question, then) -> JoinDialog.ask(context.dialogs(), question, then));
                  context.commands().run("panel.People");
                }));
    invitation.requestFocus();
  }

  private void copy() {
    if (sharing.session() instanceof ShareHost host) {
      context.clipboard().write(host.invitation().text());
      notices.tell("The invitation is on the clipboard");
    }
  }

  private TextField nameField() {
    return new TextField(
        requireNonNullElse(
            context.preferences().values().text(Preferences.NAME),
            System.getProperty("user.name", "")));
  }

  private String remember(TextField name) {
    context.preferences().set(Preferences.NAME, Value.of(name.getText().strip()), background);
    return name.getText().strip();
  }

  private static List<String> networkAddresses() {
    try {
      return NetworkInterface.networkInterfaces()
          .flatMap(NetworkInterface::inetAddresses)
          .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
          .map(InetAddress::getHostAddress)
          .toList();
    } catch (SocketException _) {
      // One can still be typed.
      return List.of();
    }
  }
}
