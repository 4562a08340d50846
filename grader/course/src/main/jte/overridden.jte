@import org.tilejudge.course.marking.AppliedOverride
@import org.tilejudge.message.Language
@param Language lang
@param AppliedOverride applied
@if(applied != null)<a class="overridden" href="#overrides" title="${applied.summary().in(lang)}">*</a>@endif
