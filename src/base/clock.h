#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

double clock_now(void);       // seconds from some fixed moment; never goes back
double clock_processor(void); // s for which this process has had a processor

#endif
