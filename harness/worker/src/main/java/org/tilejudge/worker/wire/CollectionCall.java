package org.tilejudge.worker.wire;

/** What a call does to a collection, as far as its name and its parameters tell. */
public enum CollectionCall {
    /** Adds its argument, unless it returns {@code false}. */
    ADD,
    ADD_ALL,
    /** Adds its argument as a key, and returns what the key had before. */
    PUT_KEY,
    /** Removes its argument, or else what it returns. */
    REMOVE,
    /** Returns an element, and leaves it there. */
    GET,
    /** Returns an iterator's next element. */
    NEXT,
    ITERATE,
    /** Tells whether its argument is there. */
    CONTAINS,
    /** Goes through all elements, as sorting does. */
    SCAN,
    CLEAR
}
