void main() throws Exception {
    var in = new Scanner(System.in);
    try (var pool = Executors.newVirtualThreadPerTaskExecutor()) {
        int sum = pool.submit(() -> in.nextInt() + in.nextInt()).get();
        Thread.ofVirtual().start(() -> IO.println(sum)).join();
    }
}
