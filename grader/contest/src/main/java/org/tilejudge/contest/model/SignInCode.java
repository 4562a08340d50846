package org.tilejudge.contest.model;

/** A new sign-in code. It can be shown only now, since no more than its hash is kept. */
public record SignInCode(Entrant holder, String code) {}
