from reference.neighbours import distances, vote

from grader.authoring import mistake


@mistake("city-block", replaces=distances)
def along_the_axes(rows, point):
    return abs(rows - point).sum(axis=1)


@mistake("nearest-only", replaces=vote)
def first_voter(nearest_first):
    return nearest_first[0]
