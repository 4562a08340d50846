public class Main {
    public static void main(String[] args) throws Exception {
        System.err.println(java.net.Proxy.NO_PROXY);
    }
}
