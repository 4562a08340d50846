class Adapter {}
