@import org.tilejudge.course.grading.SimilarPair
@import org.tilejudge.view.Figures
@param DeskPage page
@param SimilarPair pair
!{var lang = page.language();}
<a href="${page.url(pair.first())}">${page.name(pair.first())}</a> ·
@if(pair.second() == null)${page.secondName(pair)}@else<a href="${page.url(pair.second())}">${page.secondName(pair)}</a>@endif
· <a class="pair-link" href="${page.url(pair)}#longest">${lang.text("review.compare", Figures.percent(pair.share()))}</a>
