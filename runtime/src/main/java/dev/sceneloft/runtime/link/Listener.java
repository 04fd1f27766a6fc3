package dev.sceneloft.runtime.link;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.ssl.SslContext;
import java.net.InetSocketAddress;
import java.security.KeyStore;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** An open port. It hands over each newcomer whose first message speaks its protocol. */
public final class Listener implements AutoCloseable {
  private static final int MAX_CONNECTIONS = 128;
  private static final String HELLO = "hello";
  private static final String PROTOCOL = "protocol";

  private final EventLoopGroup thread = Netty.newThread();
  private final Queue<Link> strangers = new ConcurrentLinkedQueue<>();
  private final AtomicInteger connections = new AtomicInteger();
  private final String protocol;
  private final Channel port;
  private final Address address;

  /**
   * Starts to listen; with port 0, on any free one.
   *
   * @param protocol a name and a version
   * @param identity what to encrypt with, or null for no encryption
   * @param onActivity runs, on another thread, when it or one of its links has something to poll
   */
  public Listener(
      Address wanted,
      String protocol,
      RateLimit first,
      KeyStore.@Nullable PrivateKeyEntry identity,
      Runnable onActivity) {
    this.protocol = protocol;
    SslContext tls = identity == null ? null : Netty.serving(identity);
    ChannelFuture bound =
        new ServerBootstrap()
            .group(thread)
            .channel(NioServerSocketChannel.class)
            .childHandler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel made) {
                    var _ = made.closeFuture().addListener(_ -> connections.decrementAndGet());
                    strangers.removeIf(link -> link.whyEnded() != null);
                    if (connections.incrementAndGet() > MAX_CONNECTIONS
                        || strangers.size() >= MAX_CONNECTIONS) {
                      var _ = made.close();
                    } else {
                      Link link = new Link(first, onActivity);
                      link.take(made, tls);
                      strangers.add(link);
                    }
                  }
                })
            .bind(new InetSocketAddress(wanted.host(), wanted.port()))
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      Netty.end(thread);
      throw new BadInput(
          "cannot listen at "
              + wanted
              + ": "
              + requireNonNullElse(
                  bound.cause().getMessage(), "it is not an address of this machine"));
    }
    port = bound.channel();
    address = new Address(wanted.host(), ((InetSocketAddress) port.localAddress()).getPort());
  }

  /** The first message of one who connects. */
  public static Packet hello(String protocol, Fields head) {
    return Packet.of(HELLO, head.with(PROTOCOL, Value.of(protocol)));
  }

  public Address address() {
    return address;
  }

  /** Hands over each newcomer with its first message. The caller admits or drops it. */
  public void poll(BiConsumer<Link, Fields> greet) {
    for (Link link : List.copyOf(strangers)) {
      Packet hello = link.poll();
      if (hello != null) {
        strangers.remove(link);
        if (hello.type().equals(HELLO) && protocol.equals(hello.head().text(PROTOCOL))) {
          greet.accept(link, hello.head());
        } else {
          link.drop("the host speaks " + protocol + "; both sides need the same version");
        }
      }
    }
  }

  /** Frees the port at once. Its links end soon after, once what they were sent has left. */
  @Override
  public void close() {
    port.close().awaitUninterruptibly();
    // Java only gives up the socket at the selector's next turn, which a delay waits for.
    thread.schedule(() -> {}, 1, TimeUnit.MILLISECONDS).awaitUninterruptibly();
    Netty.end(thread);
  }
}
