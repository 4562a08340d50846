/**
 * For an instructor's JUnit tests. The kit's own work is not charged to the submission. Outside the judge, as under
 * {@code mvn test}, the seed is 0 and a test that counts calls or steps is skipped.
 */
package org.tilejudge.kit;
