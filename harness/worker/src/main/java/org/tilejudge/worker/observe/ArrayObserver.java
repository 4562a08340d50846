package org.tilejudge.worker.observe;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilejudge.worker.wire.CollectionCall;

/** Takes a long array that is filled from left to right for a list, as a queue with a head and a tail is. */
final class ArrayObserver {

    private final CollectionObserver collections;
    private final IdentityHashMap<Object, Filling> arrays = new IdentityHashMap<>();

    private static final class Filling {
        /** Each is boxed once, so that it is the same node when it is read. */
        private final List<@Nullable Object> elements = new ArrayList<>();

        private final Set<Integer> readers = new HashSet<>();
        private int last = -1;
        private int lastSite;
        private boolean isAQueue = true;
    }

    ArrayObserver(CollectionObserver collections) {
        this.collections = collections;
    }

    /** Takes a store that has been made, and tells whether it may have to do with boards. */
    boolean stored(int site, Object array, int index) {
        Filling filling = arrays.computeIfAbsent(array, first -> new Filling());
        // A queue may begin at 1, and begin again. Any other jump shows a heap or a table.
        if (filling.isAQueue && index > 1 && index != filling.last && index != filling.last + 1) {
            filling.isAQueue = false;
            filling.readers.forEach(collections::ignoreLooks);
        }
        if (!filling.isAQueue) {
            return false;
        }
        if (index == filling.last) {
            // A child was written behind the tail, and then found to be a repeat.
            collections.undoAdd(filling.lastSite, array, filling.elements.get(index));
        }
        Object element = Array.get(array, index);
        while (filling.elements.size() <= index) {
            filling.elements.add(null);
        }
        filling.elements.set(index, element);
        filling.last = index;
        filling.lastSite = site;
        return collections.called(CollectionCall.ADD, site, array, element, null);
    }

    /** Takes a load, and tells the same. */
    boolean loaded(int site, Object array, int index) {
        Filling filling = arrays.get(array);
        if (filling == null || !filling.isAQueue || index < 0 || index >= filling.elements.size()) {
            return false;
        }
        filling.readers.add(site);
        return collections.called(CollectionCall.GET, site, array, null, filling.elements.get(index));
    }
}
