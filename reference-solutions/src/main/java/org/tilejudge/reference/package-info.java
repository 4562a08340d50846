/**
 * Model solvers and heuristics. They see only the API and are judged like any submission.
 *
 * <p>Start with {@link org.tilejudge.reference.BfsSolver}. What the solvers share is small: a <em>state</em> is a board
 * packed into a {@code long} ({@code States}), a {@code Grid} lists the {@code Step}s that the blank can take, a
 * {@code BoardNumbering} turns states into array indexes, and {@code Solvability} tells which boards need no search.
 *
 * <p>"The paper" is Tang and Dong, <i>八数码的启发式搜索算法及实现</i>, Journal of Anhui Vocational Technical College 3(3), 2004.
 * "The article" is a Chinese tutorial on blind search whose first heading is <i>八数码问题不是玩具，而是算法思维的试金石</i>.
 */
package org.tilejudge.reference;
