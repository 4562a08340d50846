package org.tilejudge.worker.gate;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;

/**
 * Replaces the constructors that take a {@code FileDescriptor}. The three standard ones carry the worker's messages.
 */
@SuppressWarnings("DefaultCharset") // As the submission asked.
public final class Descriptors {

    private Descriptors() {}

    /** For {@code new FileInputStream}. */
    public static FileInputStream newFileInputStream(FileDescriptor descriptor) {
        return isStandard(descriptor) ? new StandardFileInputStream() : new FileInputStream(descriptor);
    }

    /** For {@code new FileOutputStream}. */
    public static FileOutputStream newFileOutputStream(FileDescriptor descriptor) {
        return isStandard(descriptor) ? new StandardFileOutputStream(descriptor) : new FileOutputStream(descriptor);
    }

    /** For {@code new FileReader}. */
    public static FileReader newFileReader(FileDescriptor descriptor) {
        return isStandard(descriptor) ? new StandardFileReader() : new FileReader(descriptor);
    }

    /** For {@code new FileWriter}. */
    public static FileWriter newFileWriter(FileDescriptor descriptor) {
        return isStandard(descriptor) ? new StandardFileWriter(descriptor) : new FileWriter(descriptor);
    }

    /** Any other is of a file that the test has opened, or of nothing. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isStandard(FileDescriptor descriptor) {
        return descriptor == FileDescriptor.in || descriptor == FileDescriptor.out || descriptor == FileDescriptor.err;
    }
}
