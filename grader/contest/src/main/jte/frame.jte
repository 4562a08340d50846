@import gg.jte.Content
@import org.tilejudge.message.Language
@param Page page
@param String title
@param Content body
@param boolean wall = false
@param int pace = 5000
!{var lang = page.language();}
<!DOCTYPE html>
<html lang="${page.language().locale().toLanguageTag()}" class="${wall ? "wall" : null}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${page.contest().title()}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/style.css">
<script type="module" src="/script.js"></script>
</head>
<body data-again="${page.here()}" data-pace="${pace}" data-me="${page.who() == null || wall ? 0 : page.who().number()}">
<a class="skip" href="#main">${lang.text("contest.nav.skip")}</a>
<header>
  <a class="brand" href="/">${page.contest().title()}</a>
  <div id="clock" data-live>@template.clock(page)</div>
  <nav>
    @if(page.who() != null)<a href="/">${lang.text("contest.nav.problems")}</a>@endif
    @if(page.seesBoard())<a href="/board">${lang.text("contest.nav.scoreboard")}</a>@endif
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
      <bdi class="note">${page.organises() ? lang.text("contest.nav.organiser") : page.who().name()}</bdi>
      <form method="post" action="/sign-out"><button>${lang.text("contest.nav.sign-out")}</button></form>
    @endif
  </nav>
</header>
<main id="main">
<p id="offline" class="outcome bad" role="status" hidden>${lang.text("contest.nav.offline")}</p>
<div id="news" data-live aria-live="polite">
  @for(var announcement : page.announcements().stream().limit(wall ? 1 : 2).toList())
    @template.announcement(page, announcement)
  @endfor
</div>
${body}
</main>
</body>
</html>
