/**
 * The structure that a project made from the template keeps to. {@link org.tilejudge.rules.TemplateRules} is the way
 * in.
 *
 * <p>The same sources run in the judge and, as a copy among the tests, in each student's build. So they use nothing but
 * ArchUnit, the API and their own resource bundle, and nothing here takes or returns {@code null}. The judge always
 * runs its own copy.
 *
 * <p>A finding can cost every mark, so where the bytecode leaves doubt the rules report nothing. They are there to
 * teach structure; security is the sandbox's job.
 */
package org.tilejudge.rules;
