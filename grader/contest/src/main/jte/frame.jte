@import gg.jte.Content
@import org.tilejudge.message.Language
@import org.tilejudge.support.Texts
@param Page page
@param String title
@param Content body
@param boolean wall = false
@param int pace = 5000
@param Content head = null
!{var lang = page.language();}
<!DOCTYPE html>
<html lang="${page.language().locale().toLanguageTag()}" class="${wall ? "wall" : null}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${page.contest().title()}</title>
<link rel="icon" href="data:,">
${head}
<link rel="stylesheet" href="/style.css">
<script type="module" src="/script.js"></script>
</head>
<body data-again="${page.here()}" data-pace="${pace}" data-me="${page.who() == null || wall ? 0 : page.who().number()}">
<a class="skip" href="#main">${lang.text("contest.nav.skip")}</a>
<header>
  <a class="brand" href="/">${page.contest().title()}</a>
  <div id="clock" data-live="public">@template.clock(page)</div>
  <nav>
    @if(page.who() != null)<a href="/">${lang.text("contest.nav.problems")}</a>@endif
    @if(page.seesBoard())<a href="/board">${lang.text("contest.nav.scoreboard")}</a>@endif
    @if(page.who() != null)
      !{long unanswered = page.unanswered();}
      <a href="/clarifications">${lang.text("contest.nav.clarifications")}<span id="unanswered" data-live>@if(unanswered > 0) <b class="count">${unanswered}</b>@endif</span></a>
    @endif
    @if(page.organises())
      <a href="/organiser">${lang.text("contest.nav.organise")}</a>
      <a href="/organiser/people">${lang.text("contest.nav.contestants")}</a>
      <a href="/organiser/submissions">${lang.text("contest.nav.submissions")}</a>
    @endif
    <span class="spacer"></span>
    @if(page.language() == Language.ENGLISH)
      <a href="${page.inLanguage("zh")}" lang="zh-CN">中文</a>
    @else
      <a href="${page.inLanguage("en")}" lang="en">English</a>
    @endif
    @if(page.who() == null)
      <a href="/">${lang.text("contest.nav.sign-in")}</a>
    @else
      <bdi class="note account">${page.organises() ? lang.text("contest.nav.organiser") : page.who().name()}</bdi>
      <form method="post" action="/sign-out" class="account">@template.sender(page)<button>${lang.text("contest.nav.sign-out")}</button></form>
    @endif
  </nav>
</header>
<main id="main">
<p id="offline" class="outcome bad" role="status" hidden>${lang.text("contest.nav.offline")}</p>
<p id="signed-out" class="outcome bad" role="alert" hidden>${lang.text("contest.nav.signed-out")} <a href="${page.here()}">${lang.text("contest.nav.sign-in")}</a></p>
<p id="other-sign-in" class="outcome bad" role="alert" hidden>${lang.text("contest.nav.other-sign-in")}</p>
<div id="news" data-live aria-live="polite">
  @for(var announcement : page.announcements().stream().limit(wall ? 1 : 2).toList())
    @template.announcement(page, announcement)
  @endfor
  !{var answered = wall || page.path().equals("/clarifications") ? null : page.newAnswer().orElse(null);}
  @if(answered != null)
    <p class="outcome news"><span class="note">${page.time(answered.reply().time())}</span> <a href="/clarifications">${lang.text("contest.news.answer", Texts.clip(answered.question()))}</a></p>
  @endif
</div>
${body}
</main>
</body>
</html>
