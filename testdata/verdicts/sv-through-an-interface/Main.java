public class Main extends Thread implements Loader {
    public static void main(String[] args) throws Exception {
        Loader loader = new Main();
        loader.setContextClassLoader(null);
    }
}

interface Loader {
    void setContextClassLoader(ClassLoader loader);
}
