package org.tilejudge.course.marking;

/**
 * A marker's comment on a line of a student's file.
 *
 * @param file its path among the files as they came, which may have archives' names before a source's own path
 * @param line counted from 1
 * @param code what stood on that line then
 */
public record LineComment(String file, int line, String code, String text) {}
