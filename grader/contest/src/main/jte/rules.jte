@param Page page
!{var lang = page.language();}
<p class="note rules">
  @if(page.byScore())
    ${lang.text("contest.ranking.score")}
  @else
    ${lang.text("contest.ranking.icpc")}
  @endif
</p>
