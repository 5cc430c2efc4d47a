# make check                   marks every exercise, or the assignment
# make check LESSON=arm        marks one lesson
# make check EXERCISE=snell    marks one exercise
# make check SEED=7            tries other random cases
# make check ASSIGNMENT=week4  marks an earlier assignment in this folder

check:
	@CC='$(CC)' sh kit/check.sh '$(LESSON) $(EXERCISE)' '$(SEED)'

clean:
	rm -rf .build

.PHONY: check clean
