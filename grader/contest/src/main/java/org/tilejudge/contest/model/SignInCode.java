package org.tilejudge.contest.model;

/** A new sign-in code. Only its hash is stored. */
public record SignInCode(Entrant holder, String code) {}
