package lightsout.web;

/** The entry point of the WebAssembly module. */
public final class WebMain {
  private WebMain() {}

  public static void main(String[] args) {}
}
