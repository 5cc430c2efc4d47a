# make check                   marks every exercise
# make check LESSON=arm        marks one lesson
# make check EXERCISE=snell    marks one exercise
# make check SEED=7            tries other random cases

check:
	@CC='$(CC)' sh kit/check.sh '$(LESSON) $(EXERCISE)' '$(SEED)'

clean:
	rm -rf .build

.PHONY: check clean
